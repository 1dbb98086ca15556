// The reference: boardgame.io in memory, with a game in which two players take turns to count.
process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  turn: { maxMoves: 1 },
  moves: {
    count: ({ G }) => {
      G.count += 1;
    },
  },
};

// Its own `run` would listen on every address.
const { app } = Server({ games: [counting], origins: [] });
const listener = app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
