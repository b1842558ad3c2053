# What is hidden before text goes to a language model on another machine: regular expressions, by placeholder.
# They see half-width, simplified text and ignore case, except inside (?-i:...). A match never starts or ends within a
# run of Latin letters and digits. Where a pattern has a capturing group, only that group is hidden.
EMAIL:
  - '[a-z0-9à-ž][a-z0-9à-ž._%+''-]{0,63} ?@ ?[a-z0-9à-ž-]{1,63}(?:\.[a-z0-9-]{1,63}){0,7}\.[a-z]{2,24}'
  - '[^\W\x00-\x7f]{1,4}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,8}'

ID:
  - '\d{6}[ -]?(?:19|20)\d{6}[ -]?\d{3}[\dx]'   # Chinese resident identity card
  - '\d{3}[ -]\d{2}[ -]\d{4}'                   # US social security number
  - '[a-z]{1,2}\d{7,10}'                        # passports; Taiwanese identity card
  - '[a-z]{1,2}\d{6} ?\([\da]\)'                # Hong Kong identity card
  - '\d{4}(?:[ -]\d{4}){3}(?:[ -]?\d{1,2}[\dx])?'
  - '(?:passport|licen[cs]e|certificate|cert|employee|staff|badge|identity|id|ssn)\.?(?: ?(?:card|number|no\.?|id|#))?(?: is| was)?[ :#]{0,3}([a-z]{0,4}-?\d[\da-z-]{3,24})'
  - '(?:身份证|护照|执照|证件|工号|员工号|员工编号|通行证|登机证)(?:号码|编号|号)?[为是 :]{0,3}([a-z]{0,4}-?\d[\da-z-]{3,24})'

PHONE:
  - '\+ ?\d(?:[ .()-]{0,2}\d){7,14}'
  - '(?:86[ -]?)?1[3-9]\d[ .-]?\d{4}[ .-]?\d{4}'   # Chinese mobile
  - '\(?0\d{1,4}\)?[ -]?\d{3,4}[ -]?\d{3,4}(?<![ -]\d\d00)'  # with a trunk prefix
  - '(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ ./-])\d{3}[ .-]?\d{4}'  # North American
  - '[2-9]\d{2}-\d{4}(?<!00)'                      # not a range such as 500-1000
  - '\d{7,40}'
  - '(?:tel|telephone|phone|mobile|cell|fax|ext|电话|手机|传真|分机|联系方式)\.?(?: ?(?:number|no\.?|号码|号))?(?: is| was)?[为是 :#]{0,3}(\d[\d -]{2,18}\d)'

REGISTRATION:
  - 'n-?[1-9](?:\d{1,4}[a-z]{0,2}|[a-z]{2})'       # not the engine speeds N1 and N2
  - 'b-(?!7\d7(?![\da-z])|x{4})[\da-z]{4,5}|b ?\d{4}|b\d{2}[\da-z][a-z](?<!7\d7[a-z])|(?-i:B-[HKLM][A-Z]{2})'
  - '(?-i:[CDFGIM]-(?!LOAD|RING|CLIP|BEAM|SUIT|STOP)[A-Z]{4})'
  - '(?-i:(?:A[4-79P]|C[CNS]|E[CIKPRSTW]|H[ABCKLPSZ]|JY|L[NVXYZ]|O[EHKMOY]|P[HKPRST]|S[EPUX]|T[CF]|UR|V[HNPQT]|X[ABCU]|Y[LRU]|Z[KS]|[4-9][A-Z])-[A-Z]{3})'
  - 'ja\d{2}[\da-z]{2}|hl\d{4}|(?:ra|hk|rp)-c?\d{4,5}'
  - 'fa3[\da-z]{7}|uas\d{8}'                       # drones, in the US and in China
  - '(?:registration|tail number|注册号|机号|登记号)(?: ?(?:number|no\.?|mark))?(?: is| was)?[为是 :#]{0,3}((?-i:[A-Z\d]{1,2}-[A-Z\d]{3,5})|[a-z]{0,3}\d[\da-z]{2,9})'

FLIGHT:
  # A designator and a number, unless the letters name a level, a runway, a setting, cloud, a type or an engine.
  - '(?!fl|rw|ils|qnh|qfe|qne|rvr|hdg|alt|far|ata|faf|twy|crj|erj|emb|atr|arj|cfm|pw|ge|md|dc|pa|ec|aw|ma6|rnp|vor|utc|few|sct|bkn|ovc|pre-)(?:[a-z]{3}-?\d{3,4}(?<![a-z]-\d\d\d)|(?-i:[A-Z]{3})\d{2}|[a-z]{2}\d{2,4})[a-z]?'
  - '\d[a-z]\d{3,4}|[a-z]\d{5}'
  - '(?-i:AA|AC|AF|B6|BA|BR|CA|CI|CX|CZ|DL|EK|F9|FM|HO|HU|JL|KE|KL|LH|MF|MU|NH|NK|QF|QR|SC|SQ|TK|UA|WN|ZH|3U|9C|AAL|ACA|ASA|BAW|CCA|CES|CHH|CSN|DAL|DLH|FDX|JBU|SKW|SWA|UAL|UPS)[ -]\d{1,4}'
  - '(?:flight|flt|call ?sign)\.?(?: ?(?:number|no\.?))?[ :#]{1,3}((?:[a-z]{2,3}-?|(?-i:[A-Z]{2}) (?<!AT |TO |OF |IN |ON ))?\d{1,4}[a-z]?)(?! ?(?:ft|feet|kt|knot|min|hour|mile|nm|deg|%))'
  - '(?:航班号?|呼号)[为是 :]{0,3}((?:[a-z][a-z\d] ?|\d[a-z] ?)?\d{3,4})(?![米英])'
  - '((?:[a-z][a-z\d] ?|\d[a-z] ?)?\d{3,4}) ?(?:次|号)?航班'
  - '(?-i:Air Canada|Air China|Alaska|American|Cathay|Delta|FedEx|Frontier|JetBlue|Lufthansa|Qantas|Ryanair|SkyWest|Southwest|Speedbird|Spirit|United)(?: Airlines| Air Lines)? \d{2,4}'
  - '(?:国航|东航|南航|海航|川航|厦航|深航|山航|上航|春秋|吉祥|东方|南方|海南|四川|白鹭|华航|长荣) ?\d{3,4}(?![米英年])'
