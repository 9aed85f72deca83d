"""The Streamlit dashboard: a module per page, which calls the API and shows charts."""
