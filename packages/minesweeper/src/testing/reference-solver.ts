/**
 * A second solver, which shares no code or method with the generator's. It treats each number as an equation over
 * named cells, and subtracts one equation from another. It sees a board only by opening cells.
 */

const name = (x, y) => `${x},${y}`;

function around({ width, height }, key) {
  const [x, y] = key.split(",").map(Number);
  return [x - 1, x, x + 1]
    .flatMap((nx) => [y - 1, y, y + 1].map((ny) => [nx, ny]))
    .filter(([nx, ny]) => nx >= 0 && ny >= 0 && nx < width && ny < height && (nx !== x || ny !== y))
    .map(([nx, ny]) => name(nx, ny));
}

/** Terms are [cell, ±1]. A sum at its greatest or least possible value fixes every term. */
function forced(terms, sum) {
  const greatest = terms.filter(([, sign]) => sign > 0).length;
  if (sum === greatest) return terms.map(([cell, sign]) => [cell, sign > 0]);
  return sum === greatest - terms.length ? terms.map(([cell, sign]) => [cell, sign < 0]) : [];
}

const only = (one, other, sign) => one.cells.filter((cell) => !other.cells.includes(cell)).map((cell) => [cell, sign]);
const NOTHING = { cells: [], sum: 0 };
const difference = (a, b) => forced([...only(a, b, 1), ...only(b, a, -1)], a.sum - b.sum);

function conclusions(equations) {
  const direct = equations.flatMap((equation) => difference(equation, NOTHING));
  if (direct.length > 0) return direct;
  const overlap = (a, b) => a.cells.some((cell) => b.cells.includes(cell));
  return equations.flatMap((a, index) =>
    equations.slice(0, index).flatMap((b) => (overlap(a, b) ? difference(a, b) : [])),
  );
}

/** Takes a board as `taoyuan mines generate` prints it. Throws if it ever steps on a mine. */
export function clearsWithoutGuessing(board) {
  const mines = new Set(board.mines.map(([x, y]) => name(x, y)));
  const isMine = new Map();
  let equations = [];

  function learn(cell, mine) {
    if (isMine.has(cell)) return;
    if (mine !== mines.has(cell)) throw new Error(`a wrong conclusion about ${cell}`);
    isMine.set(cell, mine);
    if (mine) return;
    const cells = around(board, cell);
    equations.push({ cells, sum: cells.filter((each) => mines.has(each)).length });
  }

  for (let news = [[name(...board.first), false]]; news.length > 0; news = conclusions(equations)) {
    for (const [cell, mine] of news) learn(cell, mine);
    equations = equations
      .map(({ cells, sum }) => ({
        cells: cells.filter((cell) => !isMine.has(cell)),
        sum: sum - cells.filter((cell) => isMine.get(cell)).length,
      }))
      .filter(({ cells }) => cells.length > 0);
  }
  const found = [...isMine.values()].filter(Boolean).length;
  return found === mines.size || isMine.size - found === board.width * board.height - mines.size;
}
