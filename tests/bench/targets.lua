-- For wrk: cycles through the targets in a file, and prints requests, faults and p99 microseconds.
local requests, last = {}, 0

function init(args)
  for target in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("GET", target)
  end
end

function request()
  last = last % #requests + 1
  return requests[last]
end

function done(summary, latency)
  local e = summary.errors
  local faults = e.connect + e.read + e.write + e.status + e.timeout
  print(summary.requests, faults, latency:percentile(99))
end
