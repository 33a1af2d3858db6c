// A competition's standings for any web page, kept up to date through GraphQL.
//
//   <sandtable-standings server="https://…" competition="…"></sandtable-standings>
//
// A competition that is not public also needs the widget's `key`, from its Share dialog. The table takes the page's own styles.

const STANDINGS = `query ($id: ID!, $key: String) {
  competition(id: $id, key: $key) {
    ... on Competition { name standings { division place points wins draws losses entrant { name } } }
    ... on Failure { message }
  }
}`;

const CHANGES = `subscription ($id: ID!, $key: String) {
  competitionChanged(competition: $id, key: $key) { __typename }
}`;

const COLUMNS = {
  Place: (row) => row.place,
  Player: (row) => row.entrant.name,
  Won: (row) => row.wins,
  Drawn: (row) => row.draws,
  Lost: (row) => row.losses,
  Points: (row) => row.points,
};

const RETRY_MS = 5000;

/** `append` treats strings as text, so a player's name cannot put HTML in the page. */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function tableOf(caption, rows) {
  const line = (tag, cells) => element('tr', ...cells.map((cell) => element(tag, cell)));
  const cellsOf = (row) => Object.values(COLUMNS).map((cellOf) => cellOf(row));
  return element(
    'table',
    element('caption', caption),
    element('thead', line('th', Object.keys(COLUMNS))),
    element('tbody', ...rows.map((row) => line('td', cellsOf(row)))),
  );
}

function viewOf({ message, name, standings }) {
  if (message) return [element('p', message)];
  if (standings.length === 0) return [element('p', `${name} has no players yet.`)];
  const divisions = [...new Set(standings.map(({ division }) => division))];
  return divisions.map((division) =>
    tableOf(
      divisions.length > 1 ? `${name}, division ${division}` : name,
      standings.filter((row) => row.division === division),
    ),
  );
}

class Standings extends HTMLElement {
  #socket;
  #retry;
  #readings = 0;

  get #url() {
    return new URL('/graphql', this.getAttribute('server')).href;
  }

  get #variables() {
    return { id: this.getAttribute('competition'), key: this.getAttribute('key') };
  }

  get #authorization() {
    return this.hasAttribute('token') ? { authorization: `Bearer ${this.getAttribute('token')}` } : {};
  }

  connectedCallback() {
    this.replaceChildren(element('p', 'Loading the standings…'));
    this.#follow();
  }

  disconnectedCallback() {
    clearTimeout(this.#retry);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** Speaks graphql-ws by hand, to need no library. The subscription sends one message at once, and one for each change. */
  #follow() {
    const socket = (this.#socket = new WebSocket(this.#url.replace(/^http/, 'ws'), 'graphql-transport-ws'));
    const send = (message) => socket.send(JSON.stringify(message));
    socket.onopen = () => send({ type: 'connection_init', payload: this.#authorization });
    socket.onmessage = ({ data }) => {
      const { type } = JSON.parse(data);
      if (type === 'ping') send({ type: 'pong' });
      if (type === 'connection_ack')
        send({ type: 'subscribe', id: '1', payload: { query: CHANGES, variables: this.#variables } });
      if (type === 'next') void this.#read();
      if (type === 'error' || type === 'complete') socket.close();
    };
    socket.onclose = () => {
      // If the server refused, this shows why.
      void this.#read();
      this.#retry = setTimeout(() => this.#follow(), RETRY_MS);
    };
  }

  async #read() {
    const reading = ++this.#readings;
    const { data, errors } = await fetch(this.#url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.#authorization },
      body: JSON.stringify({ query: STANDINGS, variables: this.#variables }),
    })
      .then((response) => response.json())
      .catch(() => ({ errors: [{ message: 'The standings cannot be reached just now.' }] }));
    // A slow answer must not replace a later one.
    if (reading === this.#readings) this.replaceChildren(...viewOf(data?.competition ?? errors[0]));
  }
}

customElements.define('sandtable-standings', Standings);
