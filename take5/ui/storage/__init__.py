"""The record in the browser's storage."""
