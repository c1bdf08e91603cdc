// The globals that CodinGame gives a JavaScript solution. tests/check has node load this first.
let lines;

// Tells the checker that whoever runs this solution again needs these globals too.
if (process.env.CARDS_NODE_MARK) require("fs").writeFileSync(process.env.CARDS_NODE_MARK, "");

globalThis.readline = () => {
    // Read only when asked, because a solution may read stdin in its own way.
    lines = lines || require("fs").readFileSync(0, "utf8").split(/\r?\n/);
    return lines.shift();
};
globalThis.print = (...items) => console.log(...items);
globalThis.printErr = (...items) => console.error(...items);
