export const chosenLanguage = () => "en-GB";
