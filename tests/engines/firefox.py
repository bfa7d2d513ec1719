"""Firefox, headless."""

from contextlib import contextmanager

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

from tests.engines.programs import require

NO_BACKGROUND_TRAFFIC = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def launch(proxy_port, log, environment):
    options = FirefoxOptions()
    options.binary_location = require("Firefox", "firefox-esr", "firefox")
    driver_path = require("Firefox", "geckodriver")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en-GB")
    for name, value in {**NO_BACKGROUND_TRAFFIC, **only_through(proxy_port)}.items():
        options.set_preference(name, value)
    # Without this, a release build ignores services.settings.server.
    environment = {**environment, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with Firefox(options, FirefoxService(driver_path, log_output=str(log), env=environment)) as driver:
        yield driver


def only_through(proxy_port):
    return {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": proxy_port,
        "network.proxy.socks5_remote_dns": True,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
    }
