// Runs before the app on a host or a phone: a camera that tests hold codes up to, and a radio that
// they can watch and break. Only loopback addresses are ever offered or called.

window.rig = (() => {
  const rig = { configurations: [], received: [], buzzes: 0, locks: 0, cameraError: "" };
  const [peers, channels, held, tracks] = [[], [], [], []];
  let [isOut, tapper] = [false, 0];

  const view = Object.assign(document.createElement("canvas"), { width: 480, height: 360 });
  const pen = view.getContext("2d", { willReadFrequently: true });
  let inFront = null;
  const film = () => {
    pen.resetTransform();
    pen.fillStyle = "#8a7a66";
    pen.fillRect(0, 0, view.width, view.height);
    if (!inFront) return;
    pen.imageSmoothingEnabled = false;
    pen.setTransform(1, 0.09, -0.06, 1, 110, 20);
    pen.drawImage(inFront, 0, 0, 290, 290);
  };
  rig.filming = () => tracks.some((it) => it.readyState === "live");
  setInterval(() => rig.filming() && film(), 200);
  MediaDevices.prototype.getUserMedia = async () => {
    if (rig.cameraError) throw new DOMException("", rig.cameraError);
    const stream = view.captureStream();
    tracks.push(...stream.getTracks());
    film();
    return stream;
  };
  /** `pixels` are those of another page's code, or null to take it away. */
  rig.holdUp = (pixels) => {
    const side = pixels && Math.sqrt(pixels.length / 4);
    inFront = pixels && new OffscreenCanvas(side, side);
    const image = pixels && new ImageData(new Uint8ClampedArray(pixels), side);
    inFront?.getContext("2d").putImageData(image, 0, 0);
  };

  const elsewhere = /^a=candidate:(?!.* 127\.0\.0\.1 ).*\r\n/gm;
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      rig.configurations.push(configuration);
      peers.push(this);
    }
    get localDescription() {
      const own = super.localDescription;
      return own && { type: own.type, sdp: own.sdp.replace(elsewhere, "") };
    }
    addIceCandidate(given) {
      if (given.candidate.includes(" 127.0.0.1 ")) return super.addIceCandidate(given);
      console.error(`Beyond loopback: ${given.candidate}`);
      return Promise.resolve();
    }
    createDataChannel(...given) {
      const channel = super.createDataChannel(...given);
      const send = channel.send.bind(channel);
      const late = (act) => held.push(() => channel.readyState === "open" && act());
      const follow = (data) => {
        if (data.includes('"say":"hello"')) channel.hasSpare = false;
      };
      channels.push(channel);
      channel.send = (data) => {
        follow(data);
        return isOut ? late(() => send(data)) : send(data);
      };
      channel.addEventListener("message", (event) => {
        rig.received.push(event.data);
        follow(event.data);
        if (event.data.includes('"say":"listening"')) channel.hasSpare = true;
        if (!isOut) return;
        event.stopImmediatePropagation();
        late(() => channel.onmessage(event));
      });
      return channel;
    }
  };
  /** In an outage nothing passes, and after it all that was held up does. */
  rig.outage = (on) => {
    isOut = on;
    if (!on) for (const pass of held.splice(0)) pass();
  };
  /** After each greeting the ends exchange new spares, and until then a break needs a scan. */
  rig.hasSpares = () => channels.every((it) => it.readyState !== "open" || it.hasSpare);
  /** As a long sleep does, it leaves only a connection that has taken no socket yet. */
  rig.loseSockets = () => {
    for (const peer of peers) if (peer.localDescription) peer.close();
  };

  navigator.vibrate = () => ++rig.buzzes;
  WakeLock.prototype.request = async () => {
    rig.locks++;
    return { released: false, release: () => rig.locks-- };
  };

  /** Taps whatever is on offer, until it is called with no seed. It draws a card only if it must. */
  rig.tapOn = (seed) => {
    clearInterval(tapper);
    if (!seed) return;
    tapper = setInterval(() => {
      const offered = [...document.querySelectorAll("button.target:enabled")];
      const others = offered.filter((it) => it.dataset.target !== "stock");
      const targets = others.length ? others : offered;
      seed = (seed * 48271) % 2147483647;
      targets[seed % targets.length]?.click();
    }, 40);
  };
  return rig;
})();
