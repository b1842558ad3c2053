# The words by which the reader finds its way in Word, PDF and e-mail files.
# Case does not count; * stands for a few words.

# Labels that look like a report's number, but give that of the blank form.
form_number: [document no, document number]

# A page number; "#" stands for a number.
page_numbers: ["page #", "page # of #", "page # / #", "page: #", "page: # of #", "p. #", "# of #"]

# First and last parts that keep their hyphen at the end of a line.
hyphenated: [
  go-, non-, self-, cross-, mid-, off-, on-, co-, anti-, near-, left-, right-, high-, low-, well-, single-, twin-, multi-,
  one-, two-, three-, four-, half-, full-, long-, short-, post-, run-, take-, touch-, hold-, follow-, walk-, line-, pre-flight,
  in-flight, de-ice, de-icing, -up, -off, -out, -around, -down, -back, -and, -to, -foot, -degree, -mile, -knot, -hour, -engine,
  north-, south-, ground-, -related, -induced, -equipped, -rated, -type, -shaped, -based, -hand, -level, -speed, -wing, -time, -flight,
]

# What mail programs put before a subject.
reply_prefixes: [re, aw]
forward_prefixes: [fwd, fw]
external_tags: [external, ext]

# A line that introduces a forwarded message, or a quoted one.
forward_lines: [forwarded message, begin forwarded message]
original_lines: [original message]

# "On 5 March 2025, Ann wrote:"
before_attribution: ["on ", "at "]
wrote: [wrote]

# The headers above a quoted message. A memo or a form may have the last two kinds too.
sender_headers: [from]
mail_headers: [sent, cc, bcc, reply-to]
recipient_headers: [to]
memo_headers: [date, subject, importance, attachments]

# With one of these, a short message passes on the one that it quotes.
see_below: [see below, see*report below, report is below, fyi]

# A line that ends a message, and what may follow the signature.
sign_offs: [
  regards, best regards, kind regards, warm regards, with regards, with best regards, with kind regards, best wishes, best,
  all the best, rgds, brgds, br, sincerely, yours sincerely, sincerely yours, yours faithfully, yours truly, respectfully,
  very respectfully, v/r, cheers, thanks, many thanks, thank you, thanks and regards, thanks & regards, fly safe,
]
postscripts: [ps, p.s, pps, nb, n.b]
devices: [
  sent from my iphone, sent from my ipad, sent from my android, sent from my samsung*phone, sent from my galaxy,
  sent from my huawei, sent from my phone, sent from my mobile, sent from my blackberry, sent from outlook,
  sent from outlook for, sent from mail for windows, sent from yahoo mail, get outlook for,
]

# In a signature: the labels of an address, the words of a post, and those that need no capital.
contacts: [tel, telephone, phone, mobile, mob, cell, fax, email, e-mail, web, address, office, t, m, e, f, w]
posts: [officer, manager, department, supervisor, coordinator, director, inspector]
small_words: [of, and, for, the, de, van, von, der]

# A disclaimer starts with one of the first and holds one of the second.
disclaimer_starts: [
  this email, this e-mail, this message, this communication, this transmission, the information*this, the content*this,
  confidentiality, confidential, disclaimer, legal notice, important notice, notice, if you are not the intended,
  if you have received this, please consider the environment,
]
disclaimer_phrases: [
  are not*intended, for*intended recipient, intended*solely for, intended only for, may contain*confidential, may be*privileged,
  confidential and*privileged, attachments*confidential, received this*in error, notify the sender, strictly prohibited,
  accepts no liability, before printing,
]
