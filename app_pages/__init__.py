"""One script a page. A folder named "pages" would let a deep link skip app.py on a cold server."""
