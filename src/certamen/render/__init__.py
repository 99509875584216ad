"""PDF, HTML, terminal, workbook and LMS views. They show a sheet or a result and compute nothing."""
