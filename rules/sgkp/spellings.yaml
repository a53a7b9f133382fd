# How the dictionary's names differ from a modern gazetteer's.

# An ending as printed, and what the nominative may have instead.
# prettier-ignore
endings:
  # Genitive: "od Łomży", "od Kutna", "od Kielc", "od Suwałk".
  a: ['', o, e]
  y: [a, '']
  i: [a, '']
  u: ['', o]
  ia: ['']
  nia: [ń, eń]
  ca: [iec, ec]
  ka: [ek]
  ów: [y, i, e]
  ek: [ki, ka]
  el: [le]
  iec: [ce]
  c: [ce]
  cz: [cze]
  sz: [sze]
  k: [ki]
  n: [ny]
  ń: [nie]
  w: [wy]
  d: [dy]
  t: [ty]
  r: [ry]
  l: [le]
  ł: [ły]
  m: [my]
  p: [py]
  b: [by]
  s: [sy]
  z: [zy, ze]
  ż: [że]
  ch: [chy]
  g: [gi]
  j: [je]
  # Locative: "w Malinie", "w Turce", "w Brodach".
  ie: ['', o, a]
  iu: ['', ie]
  ce: [ka]
  cu: [iec, ec]
  ku: [ek]
  dze: [ga]
  rze: [r, ra, ro]
  le: [ła, ł, ło]
  dzie: [d, da, do]
  cie: [t, ta, to]
  ście: [st, sta, sto]
  mieście: [miasto]
  ach: [y, e, i]
  iach: [ie]
  # Instrumental and accusative: "pod Rypinem", "między Ropą a Łosiem".
  em: ['', o, e]
  iem: ['', o, ie]
  cem: [iec, ec]
  kiem: [ek]
  ą: [a, '']
  ią: ['']
  ę: [a]
  ami: [y, e, i]
  # Names that decline as adjectives: "od Białej", "w Zakopanem".
  ej: [a]
  iej: [a]
  ego: [e, y]
  iego: [ie, i]
  ym: [y, e]
  im: [i, ie]
  ych: [e]
  ich: [ie]
  wsi: [wieś]
  # A commune or parish called by its adjective: "gm. mirska".
  ska: &adjective ['', a, o, y, e, sk]
  ski: *adjective
  skiej: *adjective
  skim: *adjective
  skiego: *adjective
  cka: &hard-adjective [ce, cze, k, ka, t, ck]
  cki: *hard-adjective
  ckiej: *hard-adjective
  ckim: *hard-adjective
  ckiego: *hard-adjective

# Rivers, which world maps name in English or after the land of their mouth.
# prettier-ignore
exonyms:
  Wisła: [Vistula]
  Odra: [Oder]
  Niemen: [Neman, Nemunas]
  Niemna: [Neman, Nemunas]
  Niemnem: [Neman, Nemunas]
  Dźwina: [Daugava]
  Wilia: [Neris]
  Wilii: [Neris]
  Wilja: [Neris]
  Dniepr: [Dnipro, Dnepr, Dnieper]
  Dniestr: [Dniester]
  Prypeć: [Pripyat, Prypyat]
  Prypecią: [Pripyat, Prypyat]
  Prypeci: [Pripyat, Prypyat]
  Boh: [Southern Bug]
  Bug: [Zakhidnyy Buh]
  Berezyna: [Byarezina]
  Horyń: [Haryn]
  Jasiołda: [Yasyelda]
  Ptycz: [Ptsich]
  Mereczanka: [Merkys]
  Święta: [Šventoji]
  Windawa: [Venta]
  Niewiaża: [Nevėžis]
  Niemenek: [Nemunėlis]
  Ewikszta: [Aiviekste]
  Doniec: [Donets]
  Dunaj: [Danube]
  Cisa: [Tisa]
  Wag: [Váh]
  Łaba: [Elbe]
  Sprewa: [Spree]

# prettier-ignore
confusions:
  rn: [m]
  m: [rn, in]
  in: [m]
  ii: [u, n]
  li: [h]
  tt: [u]
  ez: [cz]
  oz: [cz]
  eh: [ch]
  oh: [ch]
  8: [s]
  0: [o]
  1: [l]

# prettier-ignore
optionalWords: [
  stary, stara, stare, nowy, nowa, nowe, wielki, wielka, wielkie, mały, mała, małe, duży, duża, duże,
  górny, górna, górne, dolny, dolna, dolne, wyżny, wyżna, wyżne, niżny, niżna, niżne, średni, średnia, średnie,
  polski, polska, polskie, ruski, ruska, ruskie, niemiecki, niemiecka, niemieckie,
  kościelny, kościelna, kościelne, szlachecki, szlachecka, szlacheckie, królewski, królewska, królewskie,
  pierwszy, pierwsza, pierwsze, drugi, druga, drugie, kolonia, osada, folwark, jezioro,
  staryi, staryy, stari, staraya, staroye, staryya, novyi, novyy, nova, nove, novi, novaya, novoye, novyya,
  velykyi, velykyy, velyka, velyke, velyki, vyalikaya, vyalikiya, bolshaya, bolshoye, bolshiye,
  malyi, malyy, mali, malaya, maloye, malyye, malyya, verkhnya, verkhnye, verkhniy, nyzhnya, nyzhnye, nyzhniy,
  senoji, senieji, naujoji, naujieji, didieji, mažieji, veľký, veľká, veľké, vyšný, vyšná, nižný, horný, horná,
  alt, neu, gross, klein, ober, nieder,
]

compounds: true

spellings:
  # Polish, Ukrainian, Belarusian, Russian, Slovak, Lithuanian and Latvian letters for like sounds.
  - name: sounds
    score: 0.97
    likeness: 0.12
    scripts: [Latin, Cyrillic]
    # prettier-ignore
    letters: {
      w: v, ŭ: v, j: i, y: i, g: h, ch: h, kh: h, x: ks, rz: r, ř: r, dz: d, dź: d, dż: d, ą: on, ę: en, ąb: omb, ęb: emb,
      sz: s, sh: s, sch: s, zh: z, cz: c, ts: c, tz: c, tsch: c, shch: sc, ck: ck,
      г: h, ґ: h, х: h, ц: c, ч: c, ш: s, щ: sc, ж: z, дз: d, ў: v, й: i, ы: i, я: a, ю: u, є: e, ё: o, ї: i, ь: '', ъ: '',
    }
    rewrites:
      - ['i(?=[aeiou])|([a-z])(?=\1)', '']
      - ['(?<=[a-z]{2})[aeio][vu](?=k|c|\b)', 'ov']
      # The plural: Polish -e and -i, Lithuanian -ai and -ės, German -en.
      - ['(?<=[cskzl])e\b|(?<=[a-z]{3})(ai|es|is|en)\b', 'i']

  # The languages agree in consonants far more than in vowels and endings. Here "ch" is the English one.
  - name: consonants
    score: 0.95
    likeness: 0.6
    scripts: [Latin, Cyrillic]
    # prettier-ignore
    letters: {
      w: v, ŭ: v, au: av, ou: ov, j: i, y: i, g: h, kh: h, x: ks, rz: r, ř: r, dz: d, dź: d, dż: d,
      sz: s, sh: s, sch: s, zh: z, c: t, ć: t, č: t, cz: t, ch: t, ts: t, tz: t, tsch: t, shch: st,
      г: h, ґ: h, х: h, ц: t, ч: t, ш: s, щ: st, ж: z, дз: d, ў: v, й: i, ы: i, я: a, ю: u, є: e, ё: o, ї: i, ь: '', ъ: '',
    }
    rewrites:
      - ['[aeiou]+s?\b|\b[hv](?=[ou])|([a-z])(?=\1)', '']
      - ['[aeiou]+', 'a']
