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

/** @type {typeof english} */
const portuguese = {
  noWebGl:
    "O Escape precisa de WebGL 2, que este navegador não oferece. Atualize-o, ou ative a aceleração por hardware.",
  tooOld: "Este navegador é antigo demais para o Escape. Atualize-o, por favor.",
  notFetched: "Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.",
  stopped: "O jogo parou. Recarregue a página para continuar de onde foi salvo.",
  waiting: "Esperando a conexão…",
  sideways: "Deite o celular",
  copy: "Copie isto:",
  paste: "Cole o convite aqui:",
};

/** @type {typeof english} */
const russian = {
  noWebGl:
    "Для Escape нужен WebGL 2, а в этом браузере его нет. Обнови браузер или включи аппаратное ускорение.",
  tooOld: "Этот браузер слишком стар для Escape. Обнови его.",
  notFetched: "Не удалось загрузить игру. Проверь соединение и обнови страницу.",
  stopped: "Игра остановилась. Обнови страницу, чтобы продолжить с последнего сохранения.",
  waiting: "Ждём соединения…",
  sideways: "Поверни телефон горизонтально",
  copy: "Скопируй:",
  paste: "Вставь приглашение:",
};

/** @type {Record<string, typeof english>} */
const all = { en: english, es: spanish, pt: portuguese, ru: russian };

export const language =
  navigator.languages.map((it) => it.slice(0, 2)).find((it) => it in all) ?? "en";
export const words = all[language] ?? english;
