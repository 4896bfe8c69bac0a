import * as calls from "../../wasm/files.js";
import { Module } from "./module.js";

export const files = new Module(calls);
