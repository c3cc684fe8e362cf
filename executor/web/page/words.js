// What the page itself says, before the game can or when it cannot.

const english = {
  noWebGl:
    "Escape needs WebGL 2, which this browser does not offer. Update it, or turn on its hardware acceleration.",
  tooOld: "This browser is too old for Escape. Please update it.",
  notFetched: "The game could not be fetched. Check your connection, and reload the page.",
  stopped: "The game has stopped. Reload the page to go on from your last save.",
  waiting: "Waiting for the connection…",
  sideways: "Hold your phone sideways",
  copy: "Copy this:",
  paste: "Paste the invite here:",
};

/** @type {typeof english} */
const spanish = {
  noWebGl:
    "Escape necesita WebGL 2, y este navegador no lo ofrece. Actualízalo, o activa su aceleración por hardware.",
  tooOld: "Este navegador es demasiado antiguo para Escape. Actualízalo, por favor.",
  notFetched: "No se pudo descargar el juego. Comprueba tu conexión y recarga la página.",
  stopped: "El juego se ha detenido. Recarga la página para seguir desde lo último guardado.",
  waiting: "Esperando a la conexión…",
  sideways: "Pon el teléfono en horizontal",
  copy: "Copia esto:",
  paste: "Pega aquí la invitación:",
};

export const language =
  navigator.languages.map((it) => it.slice(0, 2)).find((it) => /en|es/.test(it)) ?? "en";
export const words = language === "es" ? spanish : english;
