"""The practice site: static files that run this same package in the browser, through Pyodide."""
