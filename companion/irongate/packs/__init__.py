"""The cards that Iron Gate is dealt from: models, files and admin. docs/packs.md is the manual."""
