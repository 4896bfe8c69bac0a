import * as calls from "../../wasm/engine.js";
import { Module } from "./module.js";

export const engine = new Module(calls);
