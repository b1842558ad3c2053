# The words by which the reader finds its way in Word, PDF and e-mail files.
# Traditional forms are listed too; * stands for a few words.

# A page number; "#" stands for a number, and a space may be missing.
page_numbers: [
  "第 # 页", "第 # 页 共 # 页", "第 # 页 ， 共 # 页", "第 # 页 / 共 # 页", "共 # 页 第 # 页", "第 # / # 页",
  "第 # 頁", "第 # 頁 共 # 頁", "第 # 頁 ， 共 # 頁", "第 # 頁 / 共 # 頁", "共 # 頁 第 # 頁", "第 # / # 頁",
]

# What mail programs put before a subject.
reply_prefixes: [回复, 答复, 回覆, 答覆, 回復]
forward_prefixes: [转发, 轉發, 轉寄, 转寄]
external_tags: [外部, 外部邮件, 外部郵件]

# A line that introduces a forwarded message, or a quoted one.
forward_lines: [转发邮件, 转发的邮件, 转发邮件信息, 已转发邮件, 下面是被转发的邮件, 以下是转发的邮件, 轉寄的郵件, 轉寄郵件, 開始轉寄郵件]
original_lines: [原始邮件, 邮件原件, 原邮件, 回复的原邮件, 原始郵件]

# "在 2025年3月5日，张三 写道："
before_attribution: [在, 于, 於]
wrote: [写道, 寫道]

# The headers above a quoted message. A memo or a form may have the last kind too.
sender_headers: [发件人, 寄件者, 寄件人, 發件人]
mail_headers: [发送时间, 发送日期, 已发送, 收件人, 抄送, 寄件日期, 傳送時間, 收件者, 副本]
memo_headers: [主题, 日期, 时间, 附件, 重要性, 主旨, 主題]

# With one of these, a short message passes on the one that it quotes.
see_below: [见下方, 见下文, 见以下邮件, 见下面, 見下方, 見下文]

# A line that ends a message, and what may follow the signature.
sign_offs: [
  此致, 敬礼, 敬禮, 祝好, 顺祝商祺, 顺颂商祺, 顺祝工作顺利, 祝工作顺利, 谢谢, 謝謝, 多谢, 感谢, 致礼, 特此报告, 特此報告, 順頌商祺,
]
postscripts: [附, 另, 又及, 补充, 補充]
devices: [
  发自我的iPhone, 发自我的 iPhone, 发自我的iPad, 发自我的 iPad, 发自我的*手机, 发自我的*邮箱, 从我的iPhone发送, 从我的*手机发送,
  发自网易邮箱大师, 来自我的*手机, 获取 Outlook for, 從我的iPhone傳送, 從我的 iPhone 傳送,
]

# In a signature: the labels of an address, and the words of a post or an employer.
contacts: [电话, 联系电话, 手机, 传真, 邮箱, 电子邮箱, 地址, 邮编, 网址, 電話, 手機, 傳真, 信箱]
posts: [
  公司, 集团, 集團, 中心, 大队, 中队, 分部, 飞行部, 机务部, 安监部, 客舱部, 运行部, 安全部, 管理部, 工程部, 监察部, 办公室,
  委员会, 经理, 經理, 主任, 主管, 工程师, 工程師, 专员, 敬上,
]

# A disclaimer starts with one of the first and holds one of the second.
disclaimer_starts: [本邮件, 此邮件, 本电子邮件, 此电子邮件, 免责声明, 保密声明, 重要声明, 声明, 本郵件, 本電子郵件, 免責聲明]
disclaimer_phrases: [
  保密信息, 机密信息, 商业秘密, 指定收件人, 指定的收件人, 仅供*收件人, 错收, 误收, 通知发件人, 機密資訊, 指定之收件, 誤收,
]
