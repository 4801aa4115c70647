# Well-known companies by ticker, so that a question's "Apple" is known to be AAPL, and known not to be MSFT.
# A name that is also an ordinary word counts only with its capital.
AAPL: Apple|苹果
ABBV: AbbVie
ABNB: Airbnb
ADBE: Adobe
AMD: AMD|Advanced Micro Devices
AMGN: Amgen
AMZN: Amazon|亚马逊
AVGO: Broadcom|博通
AXP: American Express|Amex
BA: Boeing|波音
BABA: Alibaba|阿里巴巴
BAC: Bank of America
BBY: Best Buy
BIDU: Baidu|百度
BP: BP
BRK: Berkshire Hathaway|Berkshire|伯克希尔
C: Citigroup|Citi
CAT: Caterpillar
CMCSA: Comcast
COIN: Coinbase
COST: Costco
CRM: Salesforce
CSCO: Cisco
CVX: Chevron
DELL: Dell
DIS: Disney|迪士尼
EBAY: eBay
F: Ford
FDX: FedEx
GE: General Electric|GE
GM: General Motors|GM
GME: GameStop
GOOG GOOGL: Alphabet|Google|谷歌
GS: Goldman Sachs|Goldman
HD: Home Depot
HPQ: HP|Hewlett-Packard
IBM: IBM
INFY: Infosys
INTC: Intel|英特尔
JNJ: Johnson & Johnson
JPM: JPMorgan|JP Morgan
KO: Coca-Cola|Coca Cola|Coke|可口可乐
LLY: Eli Lilly
LMT: Lockheed Martin|Lockheed
MA: Mastercard
MCD: McDonald's|McDonalds|麦当劳
META FB: Meta|Facebook
MMM: 3M
MRK: Merck
MRNA: Moderna
MS: Morgan Stanley
MSFT: Microsoft|微软
MU: Micron
NFLX: Netflix|奈飞
NIO: NIO|蔚来
NKE: Nike|耐克
NVDA: Nvidia|英伟达
ORCL: Oracle
PDD: Pinduoduo|拼多多
PEP: PepsiCo|Pepsi
PFE: Pfizer|辉瑞
PG: Procter & Gamble
PLTR: Palantir
PYPL: PayPal
QCOM: Qualcomm|高通
SBUX: Starbucks|星巴克
SHOP: Shopify
SNAP: Snapchat
SONY 6758: Sony|索尼
SPOT: Spotify
T: AT&T
TM 7203: Toyota|丰田
TSLA: Tesla|特斯拉
TSM 2330: TSMC|台积电
UBER: Uber
UNH: UnitedHealth
V: Visa
VZ: Verizon
WBA: Walgreens
WFC: Wells Fargo
WMT: Walmart|Wal-Mart|Wal Mart|沃尔玛
XOM: Exxon Mobil|ExxonMobil|Exxon
"0700": Tencent|腾讯控股|腾讯
"1810": Xiaomi|小米集团|小米
"000001": 平安银行
"000002": 万科
"000333": 美的集团
"000651": 格力电器|格力
"000725": 京东方
"000858": 五粮液
"002415": 海康威视
"002594": BYD|比亚迪
"300059": 东方财富
"300750": CATL|宁德时代
"600000": 浦发银行
"600030": 中信证券
"600036": 招商银行
"600276": 恒瑞医药
"600519": Moutai|贵州茅台|茅台
"600887": 伊利股份
"601012": 隆基绿能|隆基股份
"601318": 中国平安
"601398": 工商银行
"601857": 中国石油|中石油
"688981": 中芯国际
