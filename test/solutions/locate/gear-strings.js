const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt'
const lines = require('fs').readFileSync(path).toString().trim().split('\n')

const T = +lines.shift()
let wheels = lines.splice(0, T).map(s => s.trim())
const K = +lines.shift()

const turn = (s, dir) => {
    switch (dir) {
        case 1: return s.slice(-1) + s.slice(0, -1)
        case -1: return s.slice(1) + s[0]
        default: return s
    }
}

// step이 -1이면 왼쪽으로, 1이면 오른쪽으로 퍼진다
function spread(dirs, cur, step) {
    const next = cur + step
    if (next < 0 || next >= T) return
    const [l, r] = step === 1 ? [cur, next] : [next, cur]
    if (wheels[l][2] === wheels[r][6]) return
    dirs[next] = -dirs[cur]
    spread(dirs, next, step)
}

for (let i = 0; i < K; i++) {
    const [num, dir] = lines[i].split(' ').map(Number)
    const dirs = Array(T).fill(0)
    dirs[num - 1] = dir
    spread(dirs, num - 1, -1)
    spread(dirs, num - 1, 1)
    wheels = wheels.map((s, idx) => turn(s, dirs[idx]))
}

console.log(wheels.reduce((sum, s) => sum + Number(s[0]), 0))
