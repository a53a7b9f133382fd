version: 1
description: The Geographical Dictionary of the Kingdom of Poland and Other Slavic Countries (1880-1902).
rules: sgkp.rules

source:
  title: Słownik geograficzny Królestwa Polskiego i innych krajów słowiańskich
  year: 1880
  language: pl

# A volume as one text, in the printed lines. An entry opens with a name and what only follows a headword.
entries:
  start: "\\p{Lu}(?:[\\p{Ll}'’]+|(?![IVX]+\\P{L})\\p{Lu}{2,})(?:[ -]+\\p{L}+){0,2}(?:\\.\\.\\.|\\.)?\
    (?:(?: \\([^)]+\\))? al\\.|,? 1\\.?\\)| \\((?:niem|dok|łot|lit|węg|po |w |u )|(?: z [^,]+| \\([^)]+\\)|, \\p{Lu}[^,]+){0,3}, \
    (?:1\\d{3} |(?:ob|por|al|niem|węg|łac|ros|rus|łot|lit|dok|rz|jez|os|kol|fol|dom|m|pow)[.,]|w X[IV]|w dok|u \\p{Lu}|po \\p{Ll}+(?:ku|\\.)|mylnie|dawniej|\
    (?:\\p{Ll}+ ){0,3}(?:w[śs]\\P{L}|wie[śs]|wsie|m(?:st|cz)?ko|ms?to|miast|folw|dobra|dwór|osad|kolon|zaś|okolica|sioło|przys|przedm|wólka|wybud|\
    część|grupa|leśn|młyn|karczma|huta|kopaln|zakład|urocz|rzeka|rzecz|potok|strug|strum|dopływ|jezioro|góra|szczyt|wierch|wzgórze|las\\P{L})))"
  # A sentence that goes on: a printed line that ends in a word and is not a whole entry, or a word that leads to a name.
  notAfter: "^(?!\\p{Lu}[^,]*,.*(?:pow|gub|ob)\\.).{0,80}[\\p{L}\\d]$|[;:(-]$|\
    (?:^|[ (])(?:(?:gm|par|pow|rz|jez|folw?|os|kol|al|niem|dok|ob|por|hr|ks|św|dopł|pot)\\.|we?|ze?|i|a|do|od|na|nad|pod|wsi|dóbr)$"
  # Page numbers, running heads and the printer's line.
  ignore: '\d{1,4}|\p{Lu}\p{Ll}{2}|(?:\d{1,4} +)?\p{Lu}\p{Ll}{2} +\d{1,4}|Słownik [Gg]eograficzny.*'
  headword: "(?:\\d{1,3}\\.?\\) *)?(\\p{Lu}[\\p{L}'’]+(?:-\\p{L}+| \\p{Lu}\\p{L}+| \\p{Ll}{3,}(?=, (?!pow|gm|par)))*)"

# Seats that the built-in gazetteer lacks.
gazetteers: [small-seats.csv]

names: spellings.yaml

locate:
  region: { south: 44, west: 11, north: 60.5, east: 41 }
  units: units.csv
  meridians: { ferro: -17.666667, greenwich: 0, paris: 2.337222, pulkovo: 30.3267 }

  # Distances are by road, and the longer the way, the more it winds.
  distances: { straightness: 0.9, winding: 0.07, sd: 0.11 }

  # The median distance to each seat or office, in km, or as a share of the district's radius where that is more.
  levels:
    village: { km: 1.5 }
    school: { km: 2.5 }
    estate: { km: 3, share: 0.09 }
    rural-district: { km: 4, share: 0.08 }
    commune: { km: 4, share: 0.11 }
    parish: { km: 4.5, share: 0.15 }
    post: { km: 5, share: 0.17 }
    police: { km: 6, share: 0.23 }
    station: { km: 9, share: 0.28 }
    court: { km: 9, share: 0.25 }
    deanery: { km: 13, share: 0.4 }
    district: { km: 20 }
    county: { km: 30, classes: PA }
    governorate: { km: 80, classes: PA }
    province: { km: 120, classes: PAL }

  kinds:
    # Of anchors.
    neighbour: { km: 3.5 }
    road: { km: 12 }
    article: { km: 10 }
    river: { km: 2, classes: H }
    lake: { km: 2.5, classes: HP }
    mountain: { km: 3, classes: T }
    # Of entries.
    miasto: { town: true }
    # Of entries that are no settlements, and so are not the village of their name.
    rzeka: { classes: H }
    potok: { classes: H }
    struga: { classes: H }
    strumień: { classes: H }
    ruczaj: { classes: H }
    kanał: { classes: H }
    jezioro: { classes: HP }
    góra: { classes: T }
    góry: { classes: T }
    szczyt: { classes: T }
    wzgórze: { classes: T }

  fields:
    kind: all
    tenure: all
    inhabitants: latest
    houses: latest
    men: latest
    women: latest
    catholics: latest
    greek-catholics: latest
    orthodox: latest
    protestants: latest
    jews: latest
    old-believers: latest
    muslims: latest
    farmsteads: latest
    hearths: latest
    land: all
    soil: all
    amenities: all
    occupations: all
    owners: all
