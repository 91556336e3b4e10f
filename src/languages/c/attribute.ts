export const C_ATTRIBUTE = /^\s*(?:__attribute__|__declspec)\s*\([^;]*\)\s*$/;
