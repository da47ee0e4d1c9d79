"""The Streamlit side: navigation, addresses, the table and shared controls."""
