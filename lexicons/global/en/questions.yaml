# The words that make a question of a subject. The first four lists are patterns, on small letters.
what_if: ['\bwhat if\b', '^(?:if|suppose)\b', '\bwhat (?:would |will |can |could )?happens? (?:if|when)\b']
count:
  - '\bhow (?:many|often|frequent(?:ly)?|common)\b'
  - '\b(?:the|total) number of\b|^number of\b'
  - '^(?:please |can you |could you )?(?:count|tally|total)\b'
  - '\b(?:a|the|our) (?:\w+ )?(?:count|tally|total)\b'
  - '\bcount\W*$'
  - '\bwhat (?:share|proportion|percentage|fraction)\b'
explain:
  - '\bwhy\b|\bhow come\b|^explain\b'
  - '\bwhat(?:''s| is| was| has| has been| have been| may| might| can| could)? (?:\w+ly |often |tends? to |keeps )?(?:caus(?:e[sd]?|ing)|leads?|led|leading|makes?|made|trigger(?:s|ed|ing)?|drives|drove|driving|contribut\w+|explains?|prompt(?:s|ed)|sets off|brings|gives rise)\b'
  - '^what (?:tends to|usually|typically|most often)\b'
  - '\bwhat\b.{0,30}\b(?:behind|(?:goes|went|going) wrong)\b'
  - '\b(?:what|which)(?:''s| are| were| is| was)?(?: \w+){0,4}(?<!reports)(?<!events)(?<!incidents) (?:causes|reasons?|factors? (?:that |behind|in|lead|led|contrib|caus|are|were))'
  - '^(?:the )?(?:\w+ ){0,2}(?:causes? of|reasons? (?:for|behind))\b|\b(?:the|root|main|usual|common|commonest) (?:causes?|reasons?) (?:of|for|behind)\b'
  - '^how (?:do|does|did)\b.*\b(?:happen|occur|arise|come about|start|begin|end up|get|lose)\b'
list:
  - '^(?:(?:in|on|at|for|of|during|and|so) )?which\b|\bwhich\b.*\?|\b(?:me|know|see|out) which\b|\bwhich (?:ones|reports|incidents|events)\b|^(?:where|when) (?:did|has|have|was|were)\b'
  - '^(?:please |can you |could you |can i |could i |i(?:''d| would)? (?:want|need|like) (?:to )?|let me )?(?:list|show|find|give|get|pull|bring|see|fetch|search|look|name|identify|display|dig|tell me about)\b'
  - '^(?:any|anything|all|reports?|incidents?|events?|cases?)\b'
  - '\b(?:is|are|was|were) there\b|\b(?:have|has) there been\b|\b(?:do|did|have) we\b|\b(?:have|had|got|get|did|do|were|has) any\b'
  - '\bwhat (?:\w+ ){0,3}(?:reports|incidents|events|cases|flights|occurrences|accidents)\b'
  - '\b(?:a|the) list of\b|^i(?:''d| would)? (?:want|need|like)\b'

# The rest are plain words.
or: [or, ',', /]
examples_follow: [such as, like, including, e.g., for example]
examples_end: [or other, and other]
and: [and, '&']
both: [both, and also, and then, as well as, together with, at the same time, combined with, combine, plus, followed by]
except: [without, except, excluding, other than, apart from, but not, not involving, not caused by, not due to, non]
not: [not, 'no', never]
# A noun after one of these narrows the subject.
prepositions: [in, at, 'on', over, near, with, during, by, from, of, involving, involve, about, mention, mentioning]
prepositions_of_place: [in, at, 'on', over, near, involving]
verb_endings: [ed, ly, ing]
# A sentence with one of these is likelier to say why.
reasons: [because, due to, caused, cause, resulted, resulting, led to, as a result, contributing, contributed, factor]
fillers:
  [how many, how often, how come, often, many, much, frequent, frequently, common, commonly, commonest, number, count,
   tally, total, in total, altogether, overall, all, every, share, proportion, percentage, fraction, why, explain,
   explained, what's, that's, there's, i'd, we've, let, please, can, could, may, might, should, must, want, need, list,
   listed, show, showed, shown, showing, find, found, give, gave, given, get, got, gotten, getting, pull up the,
   pull up all, pull up any, pull up every, pull up report, pull up incident, pull up event, pull up case,
   pull up anything, pull up everything, pull out, bring, bring up, bring about, brought, dig out, dig up,
   look, look up, looking, see, saw, seen, seeing, search, fetch, name, identify, identified, display the, tell, know,
   say, said, anything, everything, something, anyone, anybody, someone, somebody, one, ever, so far, to date,
   report, reported, reporting, incident, event, case, occurrence, instance, accident, mishap, episode, example, record,
   recorded, on record, on file, file, filed, logged, archive, database, data, narrative, entry, time, occasion,
   situation, scenario, kind, type, sort, thing, stuff, matter, category, classed, classified, coded, code, flagged,
   happen, happened, happening, occur, occurred, occurring, arise, arose, take place, took place, come, came,
   come about, come down to, came down to, come up, came up, go, goes, went, going, end, ended, end up, ended up, ending,
   wind up, wound up, keep, kept, tend, start, begin, make, made, making, become, became, take, took, taken, done,
   doing, put, put down to, cause, caused, causing, causal, root, reason, factor, behind, lie, lies, lay, lead, led, leading,
   result, resulted, resulting, due, because, owing, thanks to, down to, trace, traced, traced back, attribute,
   attributed, attributable, blame, blamed, cite, cited, citing, stem, stemmed, contribute, contributed, contributing,
   contributory, trigger, triggered, triggering, drive, drove, driven, prompt, prompted, set off, responsible,
   play a part, played a part, playing a part, play a role, played a role, playing a role, point, pointed, involved,
   involvement, related, relate, relating, linked, connected, associated, concern, concerned, concerning, regarding,
   mentioned, describe, described, describing, discuss, talk, talk about, deal, dealing, feature, featured,
   featuring, include, included, refer, affect, affected, affecting, suffer, suffered, suffering, experienced,
   experiencing, encounter, encountered, encountering, meet, met, faced, receive, received, receiving, ran into,
   run into, running into, flew into, fly into, flown into, flying into, fly, flew, flown, flying, feel, felt,
   feeling, require, required, needed, forced to, forced, had to, have to, develop, developed, carry out,
   carried out, perform, performed, execute, executed, initiate, initiated, conducted, complain, complained, complaint,
   admit, admitted, noted, raise, raised, usually, usual, typically, typical, normally, generally, mainly, main, mostly,
   most, major, primary, primarily, frequently, sometimes, always, actually, exactly, recent, recently, lately,
   latest, own, itself, whether, into, onto, out, up, down, off, through, around, between, among, across, within, under,
   after, before, since, until, too, more, enough, way, part of, possible, possibly, likely, various, similar, etc,
   safety, period, year, month, today, now, yet, being, turn out, turned out, underlying, simply, either, serious,
   significant, minor, sudden, suddenly, unexpected, unexpectedly, actual, real, confirmed, known, individual, separate,
   different, new, two, several, multiple, some kind of, properly, adequately, well, together, right, criticise,
   criticize, caught out, turn up, told, facility, each other, somehow, dangerously, played, plays, role,
   part in, fault of, the fault of, down to, lead up, boil down, result in, culprit, source, origin, pattern of, trend,
   would like, i'd like, looked like, any sort of, work, operation, aspect, term, area of, nature,
   condition, area, phase, stage]
