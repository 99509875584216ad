"""Reading what people bring: rosters, tables, text files and PDF forms."""
