"""Reading an answer, judging it, naming its cause and working the solution."""
