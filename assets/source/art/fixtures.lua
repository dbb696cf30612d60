-- The built things of a level: spikes, door, sign and moving platform.

local Canvas = require "art.canvas"

local SPIKES = Canvas.grid [[
  .......KK.......
  ..K...KWSK...K..
  .KWK..KWRK..KWK.
  .KWK..KWRK..KWK.
  .KWRKKWWRQKKWSK.
  KWWRKKWSRQKKWSQK
  KWSRQKWSRQKWSRQK
  KSSRQKSSQQKSSRQK
  KBBAAKBBAAKBBAAK
  KKKKKKKKKKKKKKKK
]]

local DOOR = Canvas.grid [[
  .KKKKKKKKKKKKKK.
  KSSSSSRRSSSSRRQK
  KSRRRRQQRRRRRQPK
  KSRQKKKKKKKKQQPK
  KRQKooonooonKQPK
  KRKoqqpnqqpnoKPK
  KRKqrrqorrqoqKPK
  KKKqrqqorqqoqKKK
  KSSSSRRRRRRRRRQK
  KRWQQQQQQQQQQSPK
  KKKopponpppnoKKK
  KRKqrqqorqqoqKPK
  KRKqrKKKKKKoqKPK
  KRKqKIIIHHGKqKPK
  KQKKIHHKKHHGKKPK
  KKKKIHKKKKHGKKKK
  KSKKHHKKKKHFKKQK
  KRKKHHHKKHGFKKPK
  KRKKHHHKKHGFKKPK
  KRKKHHGKKGGFKKPK
  KRKqKGGGFFFKpKPK
  KQKqqKKKKKKnpKPK
  KKKqrppnpppnqKKK
  KSSSSRRRRRRRRRQK
  KRWQQQQQQQQQQSPK
  KKKopponpppnoKKK
  KRKqrqqorqqoqKPK
  KRKqrqqoqqqoqKPK
  KRKpqqpoqqpopKPK
  KRKpppponppnpKPK
  KSRRRRQQRRRQQQPK
  KKKKKKKKKKKKKKKK
]]

local SIGN = Canvas.grid [[
  ................
  ......mmmm......
  .mmmmmmrqmmmmmm.
  mssssssssssssrqm
  msorrrrrrrrrroqm
  msrrooorooorrrqm
  .mrrrrrrrrrrrrqm
  msrroorooooorrqm
  msrrrrrrrrrrrqm.
  mrqqqqqqqqqqqqpm
  .mmmmmmoommmmmm.
  ......mqpm......
  ......mrqm......
  ....j.mrqm......
  ....ijmrqmj.....
  .....imqpji.....
]]

local PLATFORM = Canvas.grid [[
  .KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK.
  KWSSSRKsssssssssrssssKIHHHGKsssrsssssssssKWSSSRK
  KSRWRQKrrrqqrrrrprrrrKH43GFKrrrprrrrqqrrrKSRWRQK
  KSRQPQKrrrrrrqqrprqqrKH31GFKrqrprrrrrrrqrKSRQPQK
  KRQQQPKpppppppppoppppKGGGFFKpppopppppppppKRQQQPK
  .KKPPKKKKKKKKKKKKKKKKKKFFFKKKKKKKKKKKKKKKKKPPKK.
  ...KK...KQRQPK.........KKK........KQRQPK...KK...
  .........KKKK......................KKKK.........
]]

return {
  spike = Canvas.new(16, 16):stamp(SPIKES, 0, 6),
  door = DOOR,
  sign = SIGN,
  platform = PLATFORM,
}
