"""Rule packs: their schema, loading, matching and scope."""
