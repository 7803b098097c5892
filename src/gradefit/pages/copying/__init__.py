"""Finding students whose work shares something rare. It changes no mark."""
