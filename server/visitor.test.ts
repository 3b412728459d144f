import { expect, test } from "vitest";
import { visitorAddress } from "./visitor";

test("a forwarded address counts only as far as proxies are trusted", () => {
  expect(visitorAddress("127.0.0.1", "192.0.2.1", 0)).toBe("127.0.0.1");
  expect(visitorAddress("127.0.0.1", "made-up, 192.0.2.1", 1)).toBe("192.0.2.1");
  expect(visitorAddress("127.0.0.1", "made-up, 192.0.2.1, 198.51.100.7", 2)).toBe("192.0.2.1");
  expect(visitorAddress("127.0.0.1", "192.0.2.1:5678", 1)).toBe("192.0.2.1");
  expect(visitorAddress("127.0.0.1", "[2001:db8::1]:5678", 1)).toBe("2001:db8:0:0::/64");
  expect(visitorAddress("127.0.0.1", undefined, 1)).toBe("127.0.0.1");
});

test("the addresses of one IPv6 network are one visitor", () => {
  expect(visitorAddress("2001:DB8:0:1::5", undefined, 0)).toBe(
    visitorAddress("2001:db8:0:1:a:b:c:d", undefined, 0),
  );
  expect(visitorAddress("2001:db8:0:1::5", undefined, 0)).not.toBe(
    visitorAddress("2001:db8::1:5", undefined, 0),
  );
  expect(visitorAddress("::ffff:192.0.2.1", undefined, 0)).toBe("192.0.2.1");
});
