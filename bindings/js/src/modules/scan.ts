import * as calls from "../../wasm/scan.js";
import { Module } from "./module.js";

export const scanner = new Module(calls);
