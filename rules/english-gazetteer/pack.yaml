version: 1
description: English gazetteers and encyclopaedias of about 1750-1850 ("12 miles S. W. of Ratisbon").
rules: english-gazetteer.rules

source:
  language: en

# An entry opens with its name in capitals.
entries:
  start: "\\p{Lu}{2}[\\p{Lu}'’ .-]*(?:,| is | or )"
  notAfter: '[\p{Ll},-]$'
  ignore: '\d{1,4}'
  headword: "((?:ST\\.? )?\\p{Lu}[\\p{Lu}'’]+(?:[ -]\\p{Lu}{2,})*|\\p{Lu}\\p{Ll}+(?:[ -]\\p{Lu}\\p{Ll}+)*)"

names: spellings.yaml

locate:
  # Each region is a circle about a town near its middle.
  units: regions.csv
  nearKm: 10
  coordinatesKm: 15

  # The distances were mostly taken from maps, and so are straight lines, if anything too short.
  distances: { straightness: 1.05, sd: 0.15, headingSd: 10 }

  levels:
    region: { km: 60, classes: PAL }

  kinds:
    city: { town: true }
    river: { km: 3, classes: H }
    lake: { km: 5, classes: H }
    mountain: { km: 10, classes: T }

  fields:
    kind: all
    region: all
    inhabitants: latest
    houses: latest
    market-days: all
