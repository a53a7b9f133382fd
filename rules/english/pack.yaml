version: 1
description: Places and journeys in any English prose. Extend it for a diary or a travelogue.
rules: english.rules

source:
  language: en

names:
  ignoredWords: [the]
  optionalWords: [city, town, village, river, lake, mount, island]
  spellings:
    - name: transliteration
    - name: English sounds
      score: 0.85
      scripts: [Latin]
      letters: { ph: f, ck: k, ch: ch, ce: se, ci: si, c: k, q: k, x: ks, oo: u, ou: u, ee: i, y: i }
      rewrites:
        - ['(.)\1', '$1']
        - ['([aeiou])h\b', '$1']
    - name: English consonants
      score: 0.72
      scripts: [Latin]
      letters: { ph: f, ck: k, ch: ch, ce: se, ci: si, c: k, q: k, x: ks }
      rewrites:
        - ['(.)\1', '$1']
        - ['[aeiouy]+h?\b', 'A']
        - ['\B[aeiouy]+', '']

tagging:
  spellings: [English sounds]

geocoding:
  spellings:
    engnorm: English sounds
    translated: English consonants

  kinds:
    river: H
    canal: H
    lake: H
    sea: H
    gulf: H
    bay: H
    mountain: T
    hill: T

  clusterRank:
    # prettier-ignore
    stopWords: [
      a, about, above, after, again, all, am, an, and, any, are, as, at, be, because, been, before, being, below,
      between, both, but, by, can, did, do, does, down, during, each, few, for, from, further, had, has, have, having,
      he, her, here, him, himself, his, how, i, if, in, into, is, it, its, just, me, more, most, my, myself, 'no', nor,
      not, now, of, 'off', 'on', once, only, or, other, our, out, over, own, s, same, she, should, so, some, such, than,
      that, the, their, them, then, there, these, they, this, those, through, to, too, under, until, up, very, was, we,
      were, what, when, where, which, while, who, whom, why, will, with, you, your,
    ]
