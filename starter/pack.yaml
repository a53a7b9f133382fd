# A pack is a folder with this file. It holds all that rulec knows of one corpus.
version: 1
description: Entries of a small English gazetteer.
rules: main.rules

locate:
  # Where the places lie, in degrees. Namesakes elsewhere are passed over.
  region: { south: 49, west: -11, north: 61, east: 2 }
