// The button is hidden until now, since without JavaScript only the browser's own menu can print.

const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => window.print());
