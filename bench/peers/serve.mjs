const [peer, port] = process.argv.slice(2);
await (await import(`./${peer}.mjs`)).serve(Number(port));
console.log(`${peer} is open at http://127.0.0.1:${port}`);
