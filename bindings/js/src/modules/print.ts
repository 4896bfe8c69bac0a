import * as calls from "../../wasm/print.js";
import { Module } from "./module.js";

export const print = new Module(calls);
