version: 1
description: The diaries of Joseph Svoboda, purser on a Tigris steamer between Baghdad and Basra.
extends: english
rules: svoboda.rules

source:
  title: Diaries of Joseph Mathia Svoboda
  year: 1898
  language: en

names:
  # The article, as it is written before each "sun letter" too.
  ignoredWords: [the, al, el, ul, ol, ad, adh, an, ar, as, ash, at, ath, az]
  # Village of, subdistrict, town, river bend, mother of, fort, island, river, great, little.
  optionalWords:
    [qaryat, nahiyat, madinat, dawir, umm, qalat, jazirat, nahr, kabir, saghir, قرية, ناحية, مدينة, city, river]
  spellings:
    - name: transliteration

    # After Nwesri and Shinbir (2009): one letter for each sound that English writers of Arabic names spell variously.
    # Gorna, Gurnah and Qurna are all kurna.
    - name: EngNORM
      score: 0.9
      scripts: [Latin]
      # prettier-ignore
      letters: {
        umel: um, abool: abu, oo: u, ou: u, o: u, ee: i, y: i, ei: ai, ey: ai, e: a,
        gh: k, g: k, q: k, ck: k, c: k, ch: k, ce: sa, ci: si, dj: j, dh: d, th: t, ph: f,
      }
      rewrites:
        - ['(.)\1+', '$1']
        - ['ah\b', 'a']

    # Arabic script leaves out short vowels, so that both scripts come down to the same consonants: Bussorah and
    # البصرة are both bsra. x is sh, q is kh, and 1 stands for the letters of the article until it is known whether
    # they begin a word. Of the vowels, only a word's first and last sounds are kept.
    - name: Arabic consonants
      score: 0.78
      scripts: [Latin, Arabic]
      # prettier-ignore
      letters: {
        umel: um, abool: abu, sh: x, sch: x, kh: q, gh: k, g: k, q: k, ck: k, c: k, ch: k, ce: se, ci: si, dj: j, dh: d, th: t, ph: f,
        ال: '1', ا: a, أ: a, إ: a, آ: a, ى: a, ة: a, ع: a, ء: '', ئ: i, ؤ: u, و: u, ي: i, ی: i,
        ب: b, پ: p, ت: t, ث: t, ج: j, چ: k, ح: h, خ: q, د: d, ذ: d, ر: r, ز: z, ژ: j, س: s, ش: x, ص: s, ض: d,
        ط: t, ظ: d, غ: k, ف: f, ق: k, ك: k, ک: k, گ: k, ل: l, م: m, ن: n, ه: h,
      }
      rewrites:
        - ['\b1', '']
        - ['1', 'al']
        - ['\b[aeiou]+', 'A']
        - ['[iy][ae]h?\b', 'IA']
        - ['[ae]h?\b', 'A']
        - ['[iy]\b', 'I']
        - ['[aeiouy]|\Bw', '']
        - ['(.)\1+', '$1']

tagging:
  spellings: [EngNORM]

geocoding:
  spellings:
    engnorm: EngNORM
    translated: Arabic consonants

  # Downstream. The gazetteer gives their positions, and the timetable those of the ones that it lacks.
  route:
    stops:
      - Baghdad
      - Diala
      - { name: Ctesiphon, today: Salman Pak }
      - Baghdadieh
      - Azizieh
      - Memlah
      - Coot
      - Sheikh Saad
      - Ali Gherbi
      - Amara
      - Kalat Saleh
      - Azair
      - Gorna
      - Basreh
    along: [Tigris, Shatt al Arab]

  # 12_1897_Novr_15_Mon
  ids:
    pattern: '(?<year>\d{4})_(?<month>\p{L}+)_(?<day>\d+)'
    # prettier-ignore
    months: { Jan: 1, Feb: 2, Mar: 3, Mch: 3, Apr: 4, May: 5, Jun: 6, Jul: 7, Aug: 8, Sep: 9, Oct: 10, Nov: 11, Dec: 12 }
