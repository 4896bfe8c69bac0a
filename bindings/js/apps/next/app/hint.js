"use client";
import { Game } from "ninefold";
import { useEffect, useState } from "react";

export default function Hint({ puzzle }) {
  const [text, setText] = useState();
  useEffect(() => setText(new Game(puzzle).hint().text), [puzzle]);
  return text && <p id="hint">{text}</p>;
}
