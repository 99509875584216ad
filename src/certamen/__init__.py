"""Individual exam sheets on classifier metrics, and a grader that names the mistake."""
