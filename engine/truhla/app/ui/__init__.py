"""What all screens are built from: element trees, addresses and the page's context."""
