// Lists the text on the screen that is under 16 px. Cards, portraits and round signs are pictures.
() =>
  [...document.querySelectorAll("body :not(.card *, .spoken, .spoken *, .sign, .avatar *)")]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter((element) => element.checkVisibility() && parseFloat(getComputedStyle(element).fontSize) < 15.9)
    .map((element) => `${element.localName} "${element.textContent.trim().slice(0, 30)}" is in small type`);
