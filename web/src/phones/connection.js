// One WebRTC connection to another device on the same network. No server of any kind is named.

/** @typedef {(event: "made" | "up" | "down" | "heard", value?: string) => Promise<void>} Report */

/** The first letter of each message: a heartbeat, a part of a text, or its last part. */
const [BEAT, PART, LAST] = "~+.";
const PART_LENGTH = 16_000;
/** In beats, so that a device's own sleep is not taken for the other's silence. */
const MOST_SILENCE = 5;
const [KNOCK_BEATS, QUICK_KNOCKS, SLOW_KNOCK_BEATS, MOST_KNOCKS] = [3, 60, 20, 300];
const GATHERING_MS = 3000;
/** The time that a last word has to get through. */
const CLOSING_MS = 1000;
/** So many texts may wait for Python. More are taken for a break, after which all is sent anew. */
const MOST_WAITING = 100;

export class Connection {
  isUp = false;
  /** @type {RTCPeerConnection | undefined} */
  #peer;
  /** @type {RTCDataChannel | undefined} */
  #channel;
  /** @type {RTCSessionDescriptionInit | undefined} */
  #offer;
  /** @type {[host: string, port: number][]} */
  #addresses = [];
  #silence = 0;
  #knocks = 0;
  /** How often it has knocked since it was last up. */
  #unanswered = 0;
  #waiting = 0;
  /** @type {string | null} null while one that is too long is passed over */
  #text = "";
  #report;
  #longest;

  /**
   * @param {Report} report
   * @param {number} longest of a text that it takes in
   */
  constructor(report, longest) {
    this.#report = report;
    this.#longest = longest;
  }

  /** @param {boolean} cold whether to take no sockets until it calls */
  async make(cold) {
    const sdp = await this.#describe(cold).catch(() => "");
    this.#report("made", sdp);
  }

  /** @param {boolean} cold */
  async #describe(cold) {
    const peer = new RTCPeerConnection({ iceServers: [] });
    const channel = peer.createDataChannel("", { negotiated: true, id: 0 });
    [this.#peer, this.#channel] = [peer, channel];
    channel.onopen = () => this.#post(BEAT);
    channel.onclose = () => this.#turn(false);
    channel.onmessage = ({ data }) => this.#take(data);
    this.#offer = await peer.createOffer();
    if (cold) return this.#offer.sdp;
    const gathered = new Promise((resolve) => {
      peer.onicecandidate = ({ candidate }) => candidate || resolve(null);
      setTimeout(resolve, GATHERING_MS);
    });
    await peer.setLocalDescription(this.#offer);
    await gathered;
    return peer.localDescription?.sdp;
  }

  /**
   * If it fails, the link never comes up, and Python says so in time.
   * @param {string} answer
   * @param {[host: string, port: number][]} addresses
   */
  async call(answer, addresses) {
    const peer = this.#peer;
    try {
      if (peer && !peer.localDescription) await peer.setLocalDescription(this.#offer);
      await peer?.setRemoteDescription({ type: "answer", sdp: answer });
    } catch {
      return;
    }
    this.#addresses = addresses;
    this.#knock();
  }

  /** A browser gives up on an address, but tries it again if it comes under a new foundation. */
  #knock() {
    if (this.#unanswered++ > MOST_KNOCKS) return;
    for (const [host, port] of this.#addresses) {
      const candidate = `candidate:${++this.#knocks} 1 udp 2122260223 ${host} ${port} typ host`;
      this.#peer?.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }

  /** Once a second. A channel stays "open" on a link that has failed, so only this can tell. */
  beat() {
    this.#post(BEAT);
    if (++this.#silence > MOST_SILENCE) this.#turn(false);
    const every = this.#unanswered < QUICK_KNOCKS ? KNOCK_BEATS : SLOW_KNOCK_BEATS;
    if (!this.isUp && this.#addresses.length && this.#silence % every === 0) this.#knock();
  }

  /** @param {string} text in ASCII */
  send(text) {
    for (let at = 0; at < text.length; at += PART_LENGTH) {
      const end = at + PART_LENGTH;
      this.#post((end < text.length ? PART : LAST) + text.slice(at, end));
    }
  }

  /** @param {string} message */
  #post(message) {
    try {
      if (this.#channel?.readyState === "open") this.#channel.send(message);
    } catch {
      this.#turn(false);
    }
  }

  /** @param {unknown} message */
  #take(message) {
    if (typeof message !== "string") return;
    this.#silence = 0;
    if (this.#waiting >= MOST_WAITING) this.#turn(false);
    else if (this.isUp || !this.#waiting) this.#turn(true);
    if (message[0] === BEAT) return;
    const text = this.#text === null ? null : this.#text + message.slice(1);
    const fitting = text !== null && text.length <= this.#longest ? text : null;
    this.#text = message[0] === PART ? fitting : "";
    if (message[0] !== LAST || !fitting || !this.isUp) return;
    this.#waiting++;
    this.#report("heard", fitting).then(() => this.#waiting--);
  }

  /** @param {boolean} up */
  #turn(up) {
    if (up === this.isUp) return;
    [this.isUp, this.#unanswered] = [up, 0];
    this.#report(up ? "up" : "down");
  }

  close() {
    this.#report = async () => {};
    setTimeout(() => this.#peer?.close(), this.isUp ? CLOSING_MS : 0);
  }
}
