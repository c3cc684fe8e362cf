// The page's side of `browser::Speaker`. Sound is mixed a little ahead, in blocks that are queued end to end.

const BLOCK_FRAMES = 1024;
/** It outlasts a few slow frames. */
const AHEAD_SECONDS = 0.08;
/** The events after which a browser lets a page sound. */
const INPUTS = ["keydown", "pointerdown", "pointerup", "touchend"];

let stopping = new AbortController();

/** @param {number} rate @param {(frames: number, followsAGap: boolean) => Float32Array<ArrayBuffer>} mix */
export function play(rate, mix) {
  /** @type {AudioContext | undefined} */
  let context;
  /** The frame at which the next block starts. */
  let next = 0;
  let followsAGap = true;

  const queue = () => {
    if (context?.state !== "running") {
      followsAGap = true;
      return;
    }
    const now = context.currentTime * rate;
    if (next < now) next = Math.ceil(now) + BLOCK_FRAMES / 2;
    for (; next < now + AHEAD_SECONDS * rate; next += BLOCK_FRAMES) {
      const samples = mix(BLOCK_FRAMES, followsAGap);
      followsAGap = false;
      const buffer = context.createBuffer(2, BLOCK_FRAMES, rate);
      buffer.copyToChannel(samples.subarray(0, BLOCK_FRAMES), 0);
      buffer.copyToChannel(samples.subarray(BLOCK_FRAMES), 1);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(next / rate);
    }
  };
  const wake = () => {
    context ??= new AudioContext({ sampleRate: rate });
    if (context.state !== "running") context.resume();
  };

  stopping = new AbortController();
  const [{ signal }, timer] = [stopping, setInterval(queue, 10)];
  INPUTS.forEach((input) => addEventListener(input, wake, { capture: true, signal }));
  const followHiding = () => (document.hidden ? context?.suspend() : context?.resume());
  document.addEventListener("visibilitychange", followHiding, { signal });
  signal.onabort = () => {
    clearInterval(timer);
    context?.close();
  };
}

export function stop() {
  stopping.abort();
}
