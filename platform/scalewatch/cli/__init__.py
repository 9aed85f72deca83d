"""Parse, call the API, print. Commands import what they need when they run."""
