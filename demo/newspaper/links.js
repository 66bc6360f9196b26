// Which cards the newspaper's address asks for. Share puts a date, or the seed of a practice deal, in `?deal=`.
export const today = () => new Date().toISOString().slice(0, 10);
export const isDate = (text) => new Date(text).toJSON()?.slice(0, 10) === text;

export function followLink(game) {
  const address = new URL(location.href);
  const { searchParams } = address;
  const deal = searchParams.get('deal')?.trim();
  if (!deal) return;
  // A day that has not come is dealt as a seed, which leaves its score open.
  if (deal !== today()) game[isDate(deal) && deal < today() ? 'day' : 'seed'] = deal;
  const shared = game.seed ?? deal;
  // `persist` brings back whatever was dealt last, which is right only for a reload.
  if (game.game.seed !== shared && !searchParams.has('again')) game.newGame(shared);

  function keepAddress() {
    if (!game.day && !game.seed) searchParams.delete('deal');
    else if (game.game.seed === shared) searchParams.delete('again');
    else searchParams.set('again', '');
    if (address.href !== location.href) history.replaceState(null, '', address);
  }
  game.addEventListener('clock-deal', keepAddress);
  keepAddress();
}
