"""One script a page. Its file name is its address."""
