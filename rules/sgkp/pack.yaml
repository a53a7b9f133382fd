version: 1
description: The Geographical Dictionary of the Kingdom of Poland and Other Slavic Countries (1880-1902).
rules: sgkp.rules

source:
  title: Słownik geograficzny Królestwa Polskiego i innych krajów słowiańskich
  year: 1880
  language: pl

entries:
  headword: "(\\p{Lu}[\\p{L}'’]+(?:[ -]\\p{Lu}\\p{L}+)*)"

names: spellings.yaml

locate:
  region: { south: 44, west: 11, north: 60.5, east: 41 }
  units: units.csv
  meridians: { ferro: -17.666667, greenwich: 0, paris: 2.337222, pulkovo: 30.3267 }

  # The median distance to each seat or office, in km, or as a share of the district's radius where that is more.
  levels:
    village: { km: 1.5 }
    estate: { km: 3, share: 0.12 }
    rural-district: { km: 4 }
    commune: { km: 4, share: 0.17 }
    parish: { km: 4, share: 0.22 }
    post: { km: 5.5, share: 0.25 }
    police: { km: 6, share: 0.35 }
    station: { km: 9, share: 0.4 }
    court: { km: 9, share: 0.35 }
    deanery: { km: 15, share: 0.6 }
    district: { km: 20 }
    county: { km: 30, classes: PA }
    governorate: { km: 80, classes: PA }
    province: { km: 120, classes: PAL }

  kinds:
    # Of anchors.
    neighbour: { km: 3.2 }
    road: { km: 12 }
    river: { km: 2, classes: H }
    lake: { km: 2.5, classes: HP }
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
    inhabitants: latest
    houses: latest
    faiths: latest
    amenities: all
    owners: all
