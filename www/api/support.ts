export const TOO_OLD = "This browser is too old for Tileglass, which needs Chrome 114, Firefox 115 or Safari 16.4.";
