SETUPS = [(2, {"rules": "osprey", "start": "10"}), (1, {"rules": "osprey", "colours": "kkkkyyyyybbbbbbrrrrrrr"})]
