# What is hidden before text goes to a language model, or is quoted in a briefing.
#
# The regular expressions see half-width, simplified text without accents, in which spaces are single and none stands
# around a hyphen before a digit. They ignore case, except inside (?-i:...), and a match never splits a run of Latin
# letters or of digits.

# By placeholder. Where a pattern has a capturing group, only that group is hidden.
hidden:
  EMAIL:
    - '(?:[a-z\d_][a-z\d._%+''-]{0,63}|[^\W\x00-\x7f]{1,4})(?: ?@ ?| ?[(\[]at[)\]] ?)(?:[\w-]{1,63}(?:\.| dot | ?[(\[]dot[)\]] ?)){1,8}(?:[a-z]{2,24}|中国|公司)'
    - '[a-z\d_][a-z\d._-]{0,63}(?:@|#| at )[a-z\d-]{1,63}(?:[.。]| dot )(?:com|net|org|edu|gov|cn)(?:[.。][a-z]{2})?'
    - '[a-z][a-z\d._-]{1,63}@[a-z]{2,63}'             # within a company

  ID:
    - '\d(?:[ -]?\d){16}[ -]?[\dx]'                   # Chinese resident identity card
    - '\d{3}[ -]\d{2}[ -]\d{4}'                       # US social security number
    - '[a-z]{1,2}\d{7,10}[a-z]?'                      # passports; Taiwanese and Singaporean identity cards
    - '[a-z]{1,2}\d{6} ?\([\da]\)'                    # Hong Kong identity card
    - '[a-z]{2}(?: ?\d\d){3} ?[a-d]'                  # British national insurance number
    - '\d{4}(?:[ -]\d{4}){3}'
    - '(?:passport|licen[cs]e|certificate|cert|employee|emp|staff|badge|identity|id|ssn)\.?(?: ?(?:card|number|no\.?|id|#)){0,2}(?: is| was)?[ :#]{0,3}([a-z]{0,4}-?\d[\da-z-]{3,24})'
    - '(?:身份证|身分证|护照|执照|证件|工号|员工编号|通行证|登机证|驾驶证|驾照)(?:号码|编号|字号|号)?[为是 :(]{0,3}([a-z]{0,4}-?\d[\da-z-]{3,24})'

  PHONE:
    - '\+ ?\d(?:[ .()-]{0,2}\d){7,14}'
    - '(?:86[ -]?)?1[3-9](?:[ -]?[\d*]){5}(?:[ -]?\d){4}|1[3-9]\d\.\d{4}\.\d{4}'   # Chinese mobile
    - '\(?0\d{1,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}|0\d(?:[ .]\d\d){4}'                 # with a trunk prefix
    - '(?:1[ .-])?(?:\(\d{3}\)[ -]?|\d{3}[ ./-])\d{3}[ .-]?\d{4}'                 # North American
    - '[2-9]\d{2}-\d{4}|[2-9]\d{3}[ -]\d{4}'                                      # local
    - '\d{7,40}|[〇零一二三四五六七八九幺]{7,40}'
    - '(?:(?:zero|oh|one|two|three|four|five|six|seven|eight|niner?)[ ,-]{1,2}){6,39}(?:zero|one|two|three|four|five|six|seven|eight|niner?)'
    - '(?:tel|telephone|phone|mobile|cell|fax|ext|电话|手机|座机|传真|分机|联系方式)\.?(?: ?(?:number|no\.?|号码|号))?(?: is| was)?[为是 :#]{0,3}(\d[\d -]{2,18}\d)'

  REGISTRATION:
    - 'n-?[1-9](?:\d{1,4}[a-z]{0,2}|[a-z]{2})|n [1-9](?:\d{1,3}[a-z]{1,2}|\d{3,4})'   # not the engine speeds N1 and N2
    - 'b-[\da-z]{4,5}|b[ _]?\d{4}|b ?\d{2}[\da-z][a-z]|b-[hklm][a-z]{2}'
    - '(?:c-[fgi]|d-[a-ikm]|f-[bghjopw]|[gim]-[a-z])[a-z]{3}'
    - '(?:a[4-79p]|c[cns]|e[cikprstw]|h[abcklpsz]|jy|l[nvxyz]|o[ehkmoy]|p[hkprst]|s[epux]|t[cf]|ur|v[hnpqt]|x[abcu]|y[lru]|z[ks]|[4-9][a-z])-[a-z]{3}'
    - 'ja[ -]?\d{2}[\da-z]{2}|hl[ -]?\d{4}|(?:ra|hk|rp)-c?\d{4,5}'
    - 'fa3[\da-z]{7}|uas\d{8}'                        # drones, in the US and in China
    - '(?:registration|registered|reg|tail|注册号|机号|登记号)\.?(?: ?(?:number|no\.?|mark|as))?(?: is| was)?[为是 :#]{0,3}([a-z\d]{1,2}-[a-z\d]{3,5}|[a-z]{0,3}\d[\da-z]{2,9})'
    - '(?:(?:registration|reg|tail number) ?:|注册号|机号|登记号)[为是 :]{0,3}([a-z]{5})'
    # As it is said on the radio, but not a Cessna 172SP or November 12th
    - '(?:november|archer|baron|bonanza|cessna|cherokee|cirrus|citation|king air|mooney|piper|skyhawk|skylane) ([1-9]\d{0,2}(?!sp|rg|xp|st|nd|rd|th|ft|kt|nm)[a-z]{2})'
    - '(\d{2}[\da-z]{2}) ?号(?:飞机|机(?![位坪]))'

  FLIGHT:
    - '(?:[a-z]{3}-?\d{3,4}|(?-i:[A-Z]{3})\d{2}|[a-z]{2}\d{2,4}|[a-z]{2}[ -]\d{3,4})[a-z]?'
    - '\d[a-z]\d{3,4}|[a-z]\d{5}'
    - '(?!fl|rw)(?:[a-z]{2}|\d[a-z])\d{3,4}/\d{1,4}'   # out and back
    # These designators are known well enough to be hidden before any number.
    - '(?:aa|ac|af|ba|ca|cx|cz|dl|ek|jl|kl|lh|lx|mh|mu|nh|nk|qf|qr|sq|tk|ua|wn|zh|aal|aca|afr|asa|baw|cca|cdg|ces|chh|cpa|csc|csn|csz|cxa|dal|dlh|eja|eny|ezy|fdx|fft|jbu|klm|nks|qfa|rpa|ryr|sia|skw|swa|uae|ual|ups)[ -]?\d{1,4}'
    - '(?:a6|b6|f9|g4|g5|s7|u2|w6|y8|3u|5j|6e|7c|8l|9c|9h)[ -]\d{2,4}'
    - '(?:flight|flt\.?|call ?sign)(?: ?(?:number|no\.?))?(?: is| was)?[ :#]{0,3}((?:[a-z]{2,3}-?|(?-i:[A-Z]{2}) (?<!AT |TO |OF |IN |ON ))?\d{1,4}[a-z]?)(?![.,]\d| ?(?:ft|feet|agl|msl|kt|knot|min|hour|hr|mile|nm|deg|%))'
    - '(?:航班号?|呼号)[为是 :(]{0,3}((?:[a-z][a-z\d] ?|\d[a-z] ?)?\d{3,4})(?![米英时])'
    - '((?:[a-z][a-z\d] ?|\d[a-z] ?)?\d{3,4}) ?(?:次|号)?(?:航班|班机)'
    - '(?:air canada|air china|air france|alaska|allegiant|american|british airways|cathay|china eastern|china southern|delta|easyjet|emirates|envoy|fedex|frontier|jetblue|lufthansa|qantas|ryanair|skywest|southwest|speedbird|spirit|united)(?: airlines| air lines)? ?\d{2,4}(?! ?(?:ft|feet|kt|knot|mile|nm))'
    - '(?:国航|东航|南航|海航|川航|厦航|深航|山航|上航|春秋|吉祥|东方|南方|海南|四川|白鹭|华航|长荣|国泰)(?:航空)? ?\d{3,4}(?![米英年])'

  # A name beside a title, whether or not it is listed. Surnames that are also everyday words (向, 任, 于) are left out.
  NAME:
    # After a title, in turn: a name in capitalised words; a common surname in any case; two names after a plural; a name
    # that is set off, as in "the captain, John Smith" or "the mechanic (Kowalski)".
    - '(?:capt(?:ain|\.)?|cpt\.?|commander|officer|f/?o|co-?pilot|pilot|instructor|examiner|student|purser|attendant|mechanic|technician|engineer|inspector|controller|dispatcher|supervisor|manager|director|foreman|agent|driver|operator|passenger|nurse|doctor|lieutenant|lt\.?|colonel|col\.|sergeant|sgt\.?|(?:mr|mrs|dr|prof)\.?|ms\.|(?-i:Ms|Miss|Major|CA|F/?A|CFII?|PIC|SIC|DPE|AMT))(?: (?!(?:the|and|was|had|said|reported|stated|flying|monitoring|pilot|first|not|in|on|at|to|of|for|operating|manual|handbook|training|workload|error|certificate|report|narrative|aircraft|flight|cabin|door|seat|side|window|oxygen|service|address|controlled|deviation|statement|maintenance|company|chief|relief|supervisor|response|recommendation|input|bulletin|panel|primary|quick|failure|captain|dispatcher|dispatch|mechanic|tower|ground|we|he|she|they|it|there|however)\b)((?-i:(?:[A-Z]\.? ){0,2}(?:(?:van|von|de|der|del|da|la|al|bin) ){0,2}(?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?(?: (?:[A-Z]\.? ){0,2}(?:(?:van|von|de|der|del|da|la|al|bin) ){0,2}(?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?){0,2}))| ((?:[a-z]\.? ){0,2}(?:smith|johnson|williams|jones|brown|davis|miller|wilson|moore|taylor|anderson|thomas|jackson|harris|martin|thompson|garcia|martinez|robinson|clark|rodriguez|lewis|lee|walker|allen|hernandez|wright|lopez|scott|adams|baker|gonzalez|nelson|carter|mitchell|perez|roberts|turner|phillips|campbell|parker|evans|edwards|collins|stewart|sanchez|morris|murphy|kelly|nguyen|kim|patel|singh|wang|li|zhang|liu|chen|yang|huang|zhao|wu|zhou|xu|zhu|guo|lin|chan|wong))|s (?!(?:the|and|was|had|said|reported|stated|flying|monitoring|pilot|first|not|in|on|at|to|of|for|operating|manual|handbook|training|workload|error|certificate|report|narrative|aircraft|flight|cabin|door|seat|side|window|oxygen|service|address|controlled|deviation|statement|maintenance|company|chief|relief|supervisor|response|recommendation|input|bulletin|panel|primary|quick|failure|captain|dispatcher|dispatch|mechanic|tower|ground|we|he|she|they|it|there|however)\b)((?-i:(?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?(?:(?:,| and) (?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?){1,4}))| ?(?:[,;:(-]|named) ?(?!(?:the|and|was|had|said|reported|stated|flying|monitoring|pilot|first|not|in|on|at|to|of|for|operating|manual|handbook|training|workload|error|certificate|report|narrative|aircraft|flight|cabin|door|seat|side|window|oxygen|service|address|controlled|deviation|statement|maintenance|company|chief|relief|supervisor|response|recommendation|input|bulletin|panel|primary|quick|failure|captain|dispatcher|dispatch|mechanic|tower|ground|we|he|she|they|it|there|however)\b)((?-i:(?:[A-Z]\.? ){0,2}(?:(?:van|von|de|der|del|da|la|al|bin) ){0,2}(?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?(?:(?: (?:[A-Z]\.? ){0,2}(?:(?:van|von|de|der|del|da|la|al|bin) ){0,2}(?:[A-Z]''|Ma?c|D[aeiu]|L[ae])?[A-Z][a-z]{1,20}(?:-[A-Z][a-z]{1,20})?){1,2}|(?= ?[,;)])))))'
    - '(?:mr|mrs)\.? ([a-z]{2,20})'
    # In capitals, any word that does not look like a verb or a function word
    - '(?:capt(?:ain|\.)?|f/o|first officer) (?!(?:the|and|was|were|had|has|have|is|are|did|does|said|told|took|saw|got|made|went|came|flew|gave|put|set|let|read|left|kept|held|felt|knew|thought|forgot|began|became|found|heard|lost|met|ran|sat|sent|spoke|stood|wrote|shut|hit|cut|chose|caught|brought|understood|mistook|will|would|could|should|might|must|may|can|not|never|then|also|again|still|just|who|that|this|but|for|with|from|when|while|after|before|about|into|over|out|off|both|side|seat|says|asks|calls|takes|leg|pilot|flt|acft|atc|upgrade|[a-z]+(?:ed|ing|ly))\b)((?-i:(?<=[a-z.] )[A-Z]{5,20}|(?<=[A-Z] )(?<!F/O )[A-Z]{3,20}(?= [A-Z]{2})|(?<=F/O )[A-Z]{5,20}))'
    # A Chinese name after its title ends before a character that more often starts the next word.
    - '(?:机长|副驾驶|飞行员|驾驶员|教员|学员|观察员|检查员|乘务长|乘务员|安全员|管制员|签派员|指挥员|监护员|值班员|操作员|装卸工|放行人员|机务人员|维修人员|机务|机械员|机械师|技术员|工程师|司机|队长|班长|组长|主任|经理|旅客|乘客|当事人|报告人|责任人|联系人|姓名)[ :(为是叫]{0,2}((?!张开|张贴|陈述|黄色|郑重|杜绝|罗盘|叶片|范围|苏醒|谢绝|胡乱|徐徐|周[围边期一二三四五六日末]|马[上力虎]|高[度空速估于频举声温压处原]|何时|许可|程[序度]|金属|白[天色]|方[向面式法才可位案]|夏[季天]|陆[空续]|戴[上好着]|雷[达雨暴击电]|顾[及不虑此]|严[重格禁]|武断|孔[探洞]|曾[经在于任多两三一因向对提要试建告报有被]|莫名|席位|舒适|游离|曲解|费力|季度|鲁莽|赖以|康复)(?:欧阳|司马|诸葛|[王李张刘陈杨黄赵吴徐孙朱胡郭林罗郑梁谢宋唐韩冯邓曹彭肖田董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔谭范汪廖贾韦邹孟熊秦邱尹薛侯周马高何许程金江石白方夏陆戴钟雷龙史陶贺顾毛郝龚邵钱严武孔傅曾萧康赖乔洪葛岳庞樊兰殷翟倪季鲁聂柳梅莫庄辛祝涂谷祁舒耿牟詹苗费靳盛欧甄曲游裴席屈鲍霍翁隋甘景柯阮桂闵柴冉骆吉邬])(?![未没不在的与及将已称说])[一-龥](?:(?![未在于和与及的将向对因没不按等是为已称说也又则即就却均都从把被让给用以后前时随发报驾执操负担表认误忘接检进通决违看听感])[一-龥])?(?:、(?!张开|张贴|陈述|黄色|郑重|杜绝|罗盘|叶片|范围|苏醒|谢绝|胡乱|徐徐|周[围边期一二三四五六日末]|马[上力虎]|高[度空速估于频举声温压处原]|何时|许可|程[序度]|金属|白[天色]|方[向面式法才可位案]|夏[季天]|陆[空续]|戴[上好着]|雷[达雨暴击电]|顾[及不虑此]|严[重格禁]|武断|孔[探洞]|曾[经在于任多两三一因向对提要试建告报有被]|莫名|席位|舒适|游离|曲解|费力|季度|鲁莽|赖以|康复)(?:欧阳|司马|诸葛|[王李张刘陈杨黄赵吴徐孙朱胡郭林罗郑梁谢宋唐韩冯邓曹彭肖田董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔谭范汪廖贾韦邹孟熊秦邱尹薛侯周马高何许程金江石白方夏陆戴钟雷龙史陶贺顾毛郝龚邵钱严武孔傅曾萧康赖乔洪葛岳庞樊兰殷翟倪季鲁聂柳梅莫庄辛祝涂谷祁舒耿牟詹苗费靳盛欧甄曲游裴席屈鲍霍翁隋甘景柯阮桂闵柴冉骆吉邬])(?![未没不在的与及将已称说])[一-龥](?:(?![未在于和与及的将向对因没不按等是为已称说也又则即就却均都从把被让给用以后前时随发报驾执操负担表认误忘接检进通决违看听感])[一-龥])?){0,4})'
    - '(?<![紧扩主经处管办受整修合清一两这那该每])(欧阳|[王李张刘陈杨黄赵吴徐孙朱胡郭林罗郑梁谢宋唐韩冯邓曹彭肖田董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔谭范汪廖贾韦邹孟熊秦邱尹薛侯])(?:机长|副驾驶|教员|乘务长|先生|女士|小姐|师傅|主任|经理|队长|某)'
    - '(?<![本上下每一两前后四圆])(周)(?:机长|教员|先生|女士|师傅|某)'

# What coding needs. A match of the patterns above stays if all of it lies within a match of one of these, so
# "AS350" stays and "flight AS350" does not.
kept:
  # Quantities, ranges and lists of levels, times and years
  - '(?:[a-z]{1,2}[ -]|\d{3,4}[ -])?\d{1,5} ?(?:ft|feet|m|agl|msl|kts?|knots|kias|fpm|rpm|psi|lbs?|kg|nm|miles|degrees|hours|米|英尺|节(?![假日])|公斤|千克|海里|磅)'
  - '[1-9]\d{0,2}[05]0(?:[ /-][1-9]\d{0,2}[05]0){1,9}'
  - '(?:[01]\d|2[0-3])[0-5]\d-(?:[01]\d|2[0-3])[0-5]\d|(?:19|20)\d\d-(?:19|20)\d\d'
  # A short word before a number. In capitals, some are airlines.
  - '(?:an|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|(?-i:[Aa][ms]|vs))[ -]\d{1,5}[a-z]?|(?:at|to|of|and)\d{2,5}'
  - '(?:mid|pre|non|sub|mil)-\d{3,4}[a-z]?'
  # Levels, speeds, runways, procedures, weather and regulations
  - '(?:alt|agl|msl|mda|ias|cas|tas|spd|hdg|egt|itt|rwy|twy|ils|loc|gps|rnp|vor|ndb|sid|qnh|qfe|qne|rvr|few|sct|bkn|ovc|utc|far|ata|faf|mel|cdl)[ -]?\d{1,4}[a-z]?'
  - '(?:fl|dh|vr|vv)[ -]?\d{2,3}[a-z]?|r[wy] ?\d\d[lrc]?'
  - 'x[a-z]\d{4}z|x[a-z][0-5]\dz?'                    # a time as ASRS writes it
  # Types of aircraft and engine
  - 'b-?7\d7[a-z]?|b7\d[a-z]|b1900[a-z]?|b-x{4,5}|mu-2'
  - '(?:crj|erj|emb|atr|arj|tbm|cfm|tfe|tpe|pw|t?io)[ -]?\d{2,4}[a-z]?'
  - '(?:md|dc|pa|sr|da|uh|ch|ah|be|il|lj|pc|cf|ge|mi|ka|fa|dv|rv|an)-?\d\d[a-z]?'
  - '(?:as[ -]?3(?:32|5[05]|65)|ec[ -]?[12][2-7][05]|aw[ -]?1[0-8]9|bk[ -]?117|kc[ -]?13[05]|an[ -]?(?:124|148|225)|tu[ -]?(?:134|154|204)|ma[ -]?600?|cl[ -]?[36][05][0-5]|ce[ -]?[5-7][0-9][05]|hs[ -]?125|sf[ -]?340|sa[ -]?22[67]|do[ -]?[23]28|md[ -]?5[03]0|be[ -]?1900|ea[ -]?500)[a-z]?'
  # Words that look like a registration
  - '[a-z]-(?:axis|band|beam|bolt|cell|clip|flap|load|lock|mode|nuts|ring|side|stop|suit|type|check|class|level|model|pilot|shift)|(?:ok|hp|lp|ep|tc|ec|pr|sp)-(?:ish|off|out|low)'

# A word of a listed name is masked in any case, except that these need a capital: Will Power, Delta Air Lines.
words_in_names: [
  air, airlines, airport, airways, an, and, aviation, bell, bird, black, block, brown, can, case, clear, cloud, cross,
  day, do, fan, field, flight, ford, frost, gate, go, green, hand, he, hill, king, lake, lane, light, line, lines, little,
  long, low, man, mark, may, north, of, on, page, park, power, rain, read, rose, run, she, short, small, snow, so, south,
  strong, sun, the, to, wall, west, white, will, wing, winter, wood, you, young,
]
